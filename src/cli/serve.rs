use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};

use super::Failure;
use crate::config::Config;
use crate::server::Server;
use crate::service::Clock;

pub fn run(config: &Config) -> Result<(), Failure> {
    actix_web::rt::System::new().block_on(async {
        let Server { address, running } = Server::start(config, Clock::system()).await?;
        let local = SocketAddr::new(Ipv4Addr::LOCALHOST.into(), address.port());
        let (link, store) = (if address.ip().is_unspecified() { local } else { address }, config.store.address()?);
        // A closed standard output is no reason not to serve.
        let _ =
            writeln!(io::stdout(), "Ninefold is listening on http://{address} with {store} - docs: http://{link}/docs");
        Ok(running.await?)
    })
}
