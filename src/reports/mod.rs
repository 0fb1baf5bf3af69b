//! Attempts that a client played by itself. Each is counted once, on the day that it ended.

mod player_data;
mod record;
mod refusals;
mod routes;

use std::sync::Arc;

use engine::analysis::Analysis;
use engine::{Budget, LevelKey, code};
use jiff::Timestamp;
use jiff::civil::Date;
use play::ids::AppId;
use play::{CollectionKey, DailyKey, PastAttempt, Source, Summary};
use shapes::{Problem, Result, StatisticsView, not_a_puzzle};

pub use self::record::{REPORT_IDS, ReportIds};
use self::refusals::{REPORT_BEYOND_BUDGET, REPORT_OUT_OF_TIME};
use crate::collections::{Collections, ReportedProgress};
use crate::daily::{Daily, mark_calendar};
use crate::http::Route;
use crate::players::{Accounts, Credential, PlayerTransaction};
use crate::store::Records;
use crate::work::Compute;

pub const ROUTES: &[&[Route]] = &[routes::ROUTES];

pub struct Reports {
    pub records: Arc<Records>,
    pub accounts: Arc<Accounts>,
    pub daily: Arc<Daily>,
    pub collections: Arc<Collections>,
    pub compute: Arc<Compute>,
}

pub struct Report {
    pub id: String,
    pub puzzle_code: String,
    pub completed: bool,
    pub elapsed_ms: u64,
    pub mistakes: u32,
    pub hints: u32,
    pub ended_at: Timestamp,
    pub daily_date: Option<Date>,
    pub collection: Option<CollectionKey>,
}

/// What a report's puzzle has turned out to be.
#[derive(Clone, Copy)]
struct Checked {
    level: LevelKey,
    open_cells: usize,
    daily: Option<DailyKey>,
}

pub enum ReportResult {
    Counted,
    Duplicate,
    Refused(Problem),
}

pub struct Reported {
    /// One for each report.
    pub results: Vec<ReportResult>,
    pub statistics: StatisticsView,
}

impl Reports {
    pub async fn report(&self, credential: &Credential, reports: &[Report]) -> Result<Reported> {
        let (known, now, app) = self
            .accounts
            .read(credential, REPORT_IDS, async |transaction| {
                Ok((report_ids(transaction).await?, transaction.now, transaction.app.id))
            })
            .await?;
        let (mut budget, mut levels) = (Budget::for_request(), Vec::new());
        for report in reports {
            levels.push(match report {
                _ if known.knows(&report.id, now) => Err(ReportResult::Duplicate),
                _ if !play::is_recent(report.ended_at, now) => Err(ReportResult::Refused(REPORT_OUT_OF_TIME)),
                _ => self.check_puzzle(app, report, &mut budget).await?.map_err(ReportResult::Refused),
            });
        }
        let count = async |transaction: &mut PlayerTransaction<'_>| {
            count_reports(transaction, self.collections.for_reports(), reports, &levels).await
        };
        let (counted, statistics) = self.accounts.write(credential, REPORT_IDS, count).await?;
        let results = levels.into_iter().zip(counted).map(|(level, is_counted)| match level {
            Ok(_) if is_counted => ReportResult::Counted,
            Ok(_) => ReportResult::Duplicate,
            Err(settled) => settled,
        });
        Ok(Reported { results: results.collect(), statistics })
    }

    /// The inner error is the puzzle's own. All reports of a request share one `budget`.
    async fn check_puzzle(&self, app: AppId, report: &Report, budget: &mut Budget) -> Result<Result<Checked>> {
        let setup = match code::decode(&report.puzzle_code) {
            Ok(setup) => setup,
            Err(cause) => return Ok(Err(Problem::from(cause))),
        };
        if budget.is_spent() {
            return Ok(Err(REPORT_BEYOND_BUDGET));
        }
        let had_all = budget.remaining() == Budget::for_request().remaining();
        let analysis = self.compute.solving.run_within(budget, |budget| setup.analyse(budget)).await?;
        Ok(match analysis {
            _ if budget.is_spent() && !had_all => Err(REPORT_BEYOND_BUDGET),
            Analysis::Unique(puzzle) => Ok(Checked {
                level: puzzle.level(),
                open_cells: puzzle.layout().cells().len() - puzzle.clues(),
                daily: self
                    .daily
                    .dailies_with(app, &puzzle, report.daily_date, |key| key.is_open(self.records.now()))
                    .await?
                    .pop(),
            }),
            other => Err(not_a_puzzle(other)),
        })
    }
}

pub async fn report_ids(transaction: &mut PlayerTransaction<'_>) -> Result<ReportIds> {
    Ok(transaction.get(REPORT_IDS).await?.unwrap_or_default())
}

/// Counts the reports that have a level and are new, and says which those were.
async fn count_reports(
    transaction: &mut PlayerTransaction<'_>,
    mut progress: ReportedProgress<'_>,
    reports: &[Report],
    levels: &[Result<Checked, ReportResult>],
) -> Result<(Vec<bool>, StatisticsView)> {
    transaction.load_for_counting().await?;
    let (mut known, mut statistics, zone) =
        (report_ids(transaction).await?, transaction.statistics().await?, transaction.time_zone());
    let (mut counted, mut attempts, mut dailies) = (Vec::new(), Vec::new(), Vec::new());
    for (
        &Report { ref id, ref puzzle_code, ref collection, completed, elapsed_ms, mistakes, hints, ended_at, .. },
        level,
    ) in reports.iter().zip(levels)
    {
        let level = level.as_ref().ok().copied().filter(|_| !known.knows(id, transaction.now));
        counted.push(level.is_some());
        let Some(Checked { level, open_cells, daily }) = level else { continue };
        let summary = Summary { level, completed, elapsed_ms, mistakes, hints, ended_at };
        let earns_day = play::is_humanly_paced(elapsed_ms, open_cells, transaction.app.min_ranked_ms_per_cell);
        dailies.extend(daily.map(|key| (key, None, summary, earns_day)));
        known.add(id, transaction.now);
        statistics.count_reported(&summary, earns_day, &zone);
        let (number, source) = (statistics.games_played(), Source::Report { id: id.clone() });
        let mut attempt = PastAttempt { number, source, collection: None, puzzle_code: puzzle_code.clone(), summary };
        if let Some(key) = collection
            && progress.count(transaction, key, &attempt).await?
        {
            attempt.collection = Some(key.clone());
        }
        transaction.tell_of_end(&attempt, &statistics, None, false);
        attempts.push(attempt);
    }
    progress.keep(transaction);
    if !dailies.is_empty() {
        mark_calendar(transaction, dailies).await?;
    }
    if !attempts.is_empty() {
        transaction.keep(REPORT_IDS, &known);
        transaction.keep_counted(&statistics, attempts).await?;
    }
    Ok((counted, transaction.as_of_today(statistics)))
}
