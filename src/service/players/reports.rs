//! Attempts that a client played by itself. Each is counted once, on the day that it ended.

use engine::analysis::Analysis;
use engine::{Budget, LevelKey, code};
use jiff::Timestamp;
use jiff::civil::Date;
use play;
use play::ids::AppId;
use play::{DailyKey, PastAttempt, Source, Summary};

use crate::service::auth::PlayerTransaction;
use crate::service::{Credential, Error, Service, StatisticsView};
use crate::store::RecordKey;
use crate::store::record::Reports;

pub struct Report {
    pub id: String,
    pub puzzle_code: String,
    pub completed: bool,
    pub elapsed_ms: u64,
    pub mistakes: u32,
    pub hints: u32,
    pub ended_at: Timestamp,
    pub daily_date: Option<Date>,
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
    Refused(Error),
}

pub struct Reported {
    /// One for each report.
    pub results: Vec<ReportResult>,
    pub statistics: StatisticsView,
}

impl Service {
    pub async fn report(&self, credential: &Credential, reports: &[Report]) -> Result<Reported, Error> {
        let (known, now, app) = self
            .read(credential, RecordKey::Reports, async |transaction| {
                Ok((transaction.reports().await?, transaction.now, transaction.app.id))
            })
            .await?;
        let (mut budget, mut levels) = (Budget::for_request(), Vec::new());
        for report in reports {
            levels.push(match report {
                _ if known.knows(&report.id, now) => Err(ReportResult::Duplicate),
                _ if !play::is_recent(report.ended_at, now) => Err(ReportResult::Refused(Error::ReportOutOfTime)),
                _ => self.check_puzzle(app, report, &mut budget).await?.map_err(ReportResult::Refused),
            });
        }
        let count = async |transaction: &mut PlayerTransaction<'_>| transaction.count_reports(reports, &levels).await;
        let (counted, statistics) = self.write(credential, RecordKey::Reports, count).await?;
        let results = levels.into_iter().zip(counted).map(|(level, is_counted)| match level {
            Ok(_) if is_counted => ReportResult::Counted,
            Ok(_) => ReportResult::Duplicate,
            Err(settled) => settled,
        });
        Ok(Reported { results: results.collect(), statistics })
    }

    /// The inner error is the puzzle's own. All reports of a request share one `budget`.
    async fn check_puzzle(
        &self,
        app: AppId,
        report: &Report,
        budget: &mut Budget,
    ) -> Result<Result<Checked, Error>, Error> {
        let setup = match code::decode(&report.puzzle_code) {
            Ok(setup) => setup,
            Err(cause) => return Ok(Err(Error::UnreadableCode(cause))),
        };
        if budget.is_spent() {
            return Ok(Err(Error::ReportBeyondBudget));
        }
        let had_all = budget.remaining() == Budget::for_request().remaining();
        let analysis =
            self.shared.compute.solving.run_within(&self.caller, budget, |budget| setup.analyse(budget)).await?;
        Ok(match analysis {
            _ if budget.is_spent() && !had_all => Err(Error::ReportBeyondBudget),
            Analysis::Unique(puzzle) => Ok(Checked {
                level: puzzle.level(),
                open_cells: puzzle.layout().cells().len() - puzzle.clues(),
                daily: self
                    .dailies_with(app, &puzzle, report.daily_date, |key| key.is_open(self.shared.clock.now()))
                    .await?
                    .pop(),
            }),
            other => Err(Error::NotAPuzzle(other)),
        })
    }
}

impl PlayerTransaction<'_> {
    pub(in crate::service) async fn reports(&mut self) -> Result<Reports, Error> {
        Ok(self.get(RecordKey::Reports).await?.unwrap_or_default())
    }

    /// Counts the reports that have a level and are new, and says which those were.
    async fn count_reports(
        &mut self,
        reports: &[Report],
        levels: &[Result<Checked, ReportResult>],
    ) -> Result<(Vec<bool>, StatisticsView), Error> {
        self.load(&[RecordKey::Statistics, RecordKey::RecentAttempts]).await?;
        let (mut known, mut statistics, zone) = (self.reports().await?, self.statistics().await?, self.time_zone());
        let (mut counted, mut attempts, mut dailies) = (Vec::new(), Vec::new(), Vec::new());
        for (&Report { ref id, ref puzzle_code, completed, elapsed_ms, mistakes, hints, ended_at, .. }, level) in
            reports.iter().zip(levels)
        {
            let level = level.as_ref().ok().copied().filter(|_| !known.knows(id, self.now));
            counted.push(level.is_some());
            let Some(Checked { level, open_cells, daily }) = level else { continue };
            let summary = Summary { level, completed, elapsed_ms, mistakes, hints, ended_at };
            let earns_day = play::is_humanly_paced(elapsed_ms, open_cells, self.app.min_ranked_ms_per_cell);
            dailies.extend(daily.map(|key| (key, None, summary, earns_day)));
            known.add(id, self.now);
            statistics.count_reported(&summary, earns_day, &zone);
            let (number, source) = (statistics.games_played(), Source::Report { id: id.clone() });
            attempts.push(PastAttempt { number, source, puzzle_code: puzzle_code.clone(), summary });
        }
        if !dailies.is_empty() {
            self.mark_calendar(dailies).await?;
        }
        if !attempts.is_empty() {
            self.keep(RecordKey::Reports, &known);
            self.keep_counted(&statistics, attempts).await?;
        }
        Ok((counted, self.as_of_today(statistics)))
    }
}
