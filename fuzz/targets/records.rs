//! No bytes panic the record decoder, and whatever it accepts it writes back in a form that it reads.
#![no_main]

use ninefold::apps::AppList;
use ninefold::clubs::{Club, Memberships};
use ninefold::collections::{AllProgress, CollectedPuzzle, Collection, CollectionNames, Contents};
use ninefold::daily::DailyPuzzle;
use ninefold::feed::Head;
use ninefold::games::SavedGame;
use ninefold::outbox::{Event, Messages};
use ninefold::players::{Account, Attempts, ClientData, Creations, ExternalIdLink, Merges};
use ninefold::reports::ReportIds;
use ninefold::rooms::{Lobby, SavedRoom, Visits};
use ninefold::store::record::{self, Record};
use play::{Calendar, Dailies, Statistics};

fn check<R: Record>(bytes: &[u8]) {
    let _ = record::read::<R>(bytes.to_vec());
    // The checksum would stop nearly every input, so the fields also go in by themselves.
    for written in (1..=R::NEWEST_VERSION).filter_map(|version| R::read(version, bytes)).map(|record| record.write()) {
        assert_eq!(R::read(R::NEWEST_VERSION, &written).unwrap().write(), written);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check::<Account>(bytes);
    check::<Attempts>(bytes);
    check::<Creations>(bytes);
    check::<Dailies>(bytes);
    check::<DailyPuzzle>(bytes);
    check::<AppList>(bytes);
    check::<Calendar>(bytes);
    check::<ClientData>(bytes);
    check::<Club>(bytes);
    check::<AllProgress>(bytes);
    check::<CollectedPuzzle>(bytes);
    check::<Collection>(bytes);
    check::<CollectionNames>(bytes);
    check::<Contents>(bytes);
    check::<Event>(bytes);
    check::<Head>(bytes);
    check::<Messages>(bytes);
    check::<ExternalIdLink>(bytes);
    check::<Lobby>(bytes);
    check::<Memberships>(bytes);
    check::<Merges>(bytes);
    check::<ReportIds>(bytes);
    check::<SavedGame>(bytes);
    check::<SavedRoom>(bytes);
    check::<Statistics>(bytes);
    check::<Visits>(bytes);
});
