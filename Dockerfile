FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
# The dependencies and the crates first, around an empty server, so that a change to the server does not build them again.
COPY Cargo.toml Cargo.lock ./
COPY crates crates
RUN mkdir -p src benches/ratios && touch src/lib.rs benches/ratios/main.rs && cargo build --release --locked --lib
COPY . .
RUN touch src/lib.rs && cargo build --release --locked

FROM debian:bookworm-slim
# The health check's HTTP client: one static file instead of a package.
COPY --from=busybox:musl /bin/busybox /usr/local/bin/wget
COPY --from=build /source/target/release/ninefold /usr/local/bin/ninefold
# For a Redis behind TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/ca-certificates.crt
RUN install --directory --owner=10001 --group=10001 /data
VOLUME /data
USER 10001:10001
WORKDIR /data
# Hosting platforms name the port in PORT.
ENV PORT=8080
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=4s --start-period=5s \
    CMD ["sh", "-c", "address=${NINEFOLD_LISTEN:-:$PORT}; wget -q -O /dev/null http://127.0.0.1:${address##*:}/health/ready"]
ENTRYPOINT ["sh", "-c", "NINEFOLD_LISTEN=${NINEFOLD_LISTEN:-0.0.0.0:$PORT} exec ninefold \"$@\"", "ninefold"]
