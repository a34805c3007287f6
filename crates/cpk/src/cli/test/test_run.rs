//! One run of `cpk test`: building, judging, and the hints that follow.

use super::Args;
use super::file::BundledFile;
use super::selection::{Cases, Selection};
use crate::bundle::Unfit;
use crate::cli::overflow::{self, Failures, Suspect};
use crate::cli::subject::Subject;
use crate::judge::{
    Finding, Grader, Hint, Suite, Tally, Task, TestPlan, TestRequest, Verdict, default_jobs,
};
use crate::outcome::Outcome;
use crate::report::{self, Progress, hints, test::Report};
use crate::workspace::{Case, CompileError, Metadata, Problem, Profile, Program, Workspace};
use anyhow::{Context, Result, anyhow, ensure};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub(super) struct TestRun<'a> {
    args: &'a Args,
    tally: Tally,
    report: Report,
    /// Collects what the builds read.
    sources: &'a mut Vec<PathBuf>,
    /// By the suite's name.
    follow_ups: HashMap<String, FollowUp>,
    has_accepted: bool,
}

/// What the runs of one suite leave to look into.
#[derive(Default)]
struct FollowUp {
    /// Absent if a command or a file stood in for it.
    solution: Option<Program>,
    hints: Vec<Hint>,
    failures: Failures,
    /// The first large input that failed.
    large: Option<String>,
}

impl<'a> TestRun<'a> {
    pub(super) fn new(args: &'a Args, sources: &'a mut Vec<PathBuf>) -> Self {
        let (tally, follow_ups) = Default::default();
        Self {
            args,
            tally,
            report: Report::new(args.json),
            sources,
            follow_ups,
            has_accepted: false,
        }
    }

    pub(super) fn run(mut self, selection: &Selection) -> Result<Outcome> {
        let mut request = self.args.request()?;
        let mut file = None;
        if let Some(subject) = &selection.file {
            file = self.build_file(subject, &mut request)?;
            if file.is_none() {
                return self.finish();
            }
        }
        let suites = match &selection.cases {
            Cases::Folder(dir) => {
                let name = selection.file.as_ref().map_or(dir, |it| &it.file).display().to_string();
                vec![self.folder_suite(name, dir, &request)?]
            }
            Cases::Problems(workspace, ids) => self.problem_suites(workspace, ids, &request)?,
        };
        let start = SystemTime::now();
        self.judge(&suites);
        if let Some(command) = request.command.filter(|_| file.is_none()) {
            self.rule_out_a_swap(&command.files_changed_since(start));
        }
        self.require_a_result(&suites);
        self.explain(selection, &suites, file);
        self.finish()
    }

    fn finish(self) -> Result<Outcome> {
        self.report.finish(&self.tally)?;
        Ok(self.tally.outcome())
    }

    /// Makes the file the request's command. `None` if it does not compile.
    fn build_file(
        &mut self,
        subject: &Subject,
        request: &mut TestRequest,
    ) -> Result<Option<BundledFile>> {
        let own = subject.problem.as_ref().map(|problem| problem.metadata.clone());
        let memory_mib = request.settings.apply(&own.unwrap_or_default())?.memory_limit_mib;
        let spinner = Progress::spinner("building");
        let built = BundledFile::new(subject, self.args.judge.as_deref(), memory_mib).and_then(
            |mut file| {
                self.sources.extend_from_slice(file.sources());
                Ok((file.build(self.args.program.profile())?, file))
            },
        );
        drop(spinner);
        match built.map_err(anyhow::Error::downcast) {
            Ok((executable, file)) => {
                request.command = Some(executable);
                Ok(Some(file))
            }
            Err(Ok(Unfit(messages))) => {
                let role = subject.file.file_stem().unwrap_or_default().to_string_lossy().into();
                let problem = subject.file.display().to_string();
                self.compile_error(&CompileError { problem, role, messages }, &[]);
                Ok(None)
            }
            Err(Err(error)) => Err(error),
        }
    }

    fn folder_suite(&mut self, name: String, dir: &Path, request: &TestRequest) -> Result<Suite> {
        let metadata = request.settings.apply(&Metadata::default())?;
        report::doubtful_settings(None, &metadata);
        let files = request.cases_in(dir)?;
        files.unused.iter().for_each(|text| report::warning(text));
        let solution = request.command.clone().context("there is no program to judge")?;
        let suite = Suite::new(name, Grader::without_problem(&metadata)?, solution, files.cases);
        self.check_accept(&suite)?;
        Ok(suite)
    }

    /// A problem that cannot be read or built is reported and left out.
    fn problem_suites(
        &mut self,
        workspace: &Workspace,
        ids: &[String],
        request: &TestRequest,
    ) -> Result<Vec<Suite>> {
        let (names, mut plans) = (workspace.binary_names()?, Vec::new());
        for id in ids {
            let plan =
                Problem::read(workspace, id).and_then(|problem| TestPlan::new(request, problem));
            match plan.and_then(|plan| names.check(plan.programs()).map(|()| plan)) {
                Ok(plan) => plans.push(plan),
                Err(error) => self.error(id, &error),
            }
        }
        let programs: Vec<_> = plans.iter().flat_map(TestPlan::programs).collect();
        let build = crate::cli::build(workspace, &programs, self.args.program.profile())?;
        self.sources.extend(build.sources().cloned());

        let mut suites = Vec::new();
        for plan in plans {
            let Problem { id, metadata, cases_dir, .. } = &plan.problem;
            report::doubtful_settings(Some(id), metadata);
            plan.files.unused.iter().for_each(|text| report::warning(text));
            let planned = plan.suite(request, &build);
            let planned = planned.and_then(|it| self.check_accept(&it.0).map(|()| it));
            match planned.map_err(anyhow::Error::downcast) {
                Ok((suite, errors)) => {
                    errors.iter().for_each(|error| self.compile_error(error, &[]));
                    self.require_cases(&suite, &request.cases_dir(cases_dir));
                    self.follow_ups.entry(id.clone()).or_default().solution = plan.solution;
                    suites.push(suite);
                }
                Err(Ok(error)) => self.compile_error(&error, &plan.files.cases),
                Err(Err(error)) => self.error(id, &error),
            }
        }
        Ok(suites)
    }

    fn check_accept(&self, suite: &Suite) -> Result<()> {
        ensure!(
            !(self.args.accept && suite.grader.is_interactive()),
            "--accept does not apply to an interactive problem, which its interactor judges"
        );
        Ok(())
    }

    /// An error for a problem that was asked for by name, and a warning for any other.
    fn require_cases(&mut self, suite: &Suite, dir: &Path) {
        if suite.has_answers()
            || suite.needs_no_answers()
            || self.args.accept && !suite.cases.is_empty()
        {
            return;
        }
        let cause = suite.grader.no_case_in(dir);
        if self.args.ids.is_empty() {
            report::warning(&format!("{}: {cause}", suite.problem));
        } else {
            self.error(&suite.problem, &anyhow!(cause));
        }
    }

    fn judge(&mut self, suites: &[Suite]) {
        let tasks: Vec<_> = suites.iter().flat_map(Suite::tasks).collect();
        self.report.expect(tasks.len());
        Task::run_all(&tasks, self.args.jobs.unwrap_or_else(default_jobs), |task, finding| {
            let problem = &task.suite.problem;
            if let Err(error) = finding.and_then(|finding| self.take(problem, &finding)) {
                self.error(problem, &error);
            }
        });
        self.report.all_found();
    }

    fn take(&mut self, problem: &str, finding: &Finding) -> Result<()> {
        self.tally.count(finding);
        self.report.finding(problem, finding);
        let (Finding::Case { case: Case { name, .. }, judged } | Finding::Large { name, judged }) =
            finding
        else {
            return Ok(());
        };
        let follow_up = self.follow_ups.entry(problem.into()).or_default();
        follow_up.hints.extend(judged.hint.clone());
        if !self.args.program.checked {
            follow_up.failures.add(name, judged);
        }
        match finding {
            Finding::Large { .. } if judged.verdict.is_failure() => {
                _ = follow_up.large.get_or_insert(name.clone())
            }
            Finding::Case { case, .. }
                if self.args.accept
                    && case.expected.is_none()
                    && judged.verdict == Verdict::Unjudged =>
            {
                case.save_expected(judged.run.stdout.open()?)?;
                self.report.accepted(&case.place_for_expected);
                self.has_accepted = true;
            }
            _ => {}
        }
        Ok(())
    }

    /// A command's files cannot be copied as a problem's programs are. Each comes with its place in
    /// the command.
    fn rule_out_a_swap(&mut self, changed: &[(usize, PathBuf)]) {
        for (place, file) in changed {
            let text = format!(
                "{} changed during the run, so the cases may have run two versions",
                file.display()
            );
            // A later word may name a file that the program itself writes.
            if *place == 0 { self.fail(text) } else { report::warning(&text) }
        }
    }

    fn require_a_result(&mut self, suites: &[Suite]) {
        if !self.tally.is_empty() || self.has_accepted || suites.iter().any(Suite::needs_no_answers)
        {
            return;
        }
        let needs_inputs_only = |it: &Suite| !it.grader.needs_expected();
        self.fail(match suites.iter().all(needs_inputs_only) && !suites.is_empty() {
            true if self.tally.unjudged > 0 => "no case was judged".into(),
            true => "no case was judged; a case is NAME.in, or in/NAME.*".into(),
            false => {
                "no case was judged; a case is NAME.in beside NAME.out or NAME.ans, or in/NAME.* \
                      beside out/NAME.*"
                    .into()
            }
        });
    }

    fn explain(&self, selection: &Selection, suites: &[Suite], file: Option<BundledFile>) {
        let all = || {
            suites.iter().filter_map(|suite| Some((suite, self.follow_ups.get(&suite.problem)?)))
        };
        for (suite, follow_up) in all() {
            let id = matches!(selection.cases, Cases::Problems(..)).then_some(&*suite.problem);
            self.report.aside(&hints::of(id, &follow_up.hints));
            follow_up
                .large
                .iter()
                .for_each(|name| self.report.aside(&hints::large(&suite.problem, name)));
        }
        if let Some((mut file, (suite, follow_up))) =
            file.zip(all().find(|it| !it.1.failures.is_empty()))
        {
            self.report.aside(&overflow::attempt(|| {
                let checked = file.build(Profile::OwnOverflowChecks)?;
                let found = follow_up.failures.first_panic(&suite.grader, &checked)?;
                Ok(found
                    .map(|(case, panic)| hints::overflow(case, &file.trace(panic)))
                    .unwrap_or_default())
            }));
        } else if let Cases::Problems(workspace, _) = &selection.cases {
            let suspects = all().filter_map(|(suite, FollowUp { solution, failures, .. })| {
                Some(Suspect {
                    program: solution.as_ref()?,
                    grader: &suite.grader,
                    failures,
                    seed: None,
                })
            });
            self.report.aside(&overflow::explain(workspace, &Vec::from_iter(suspects)));
        }
    }

    /// Each of `cases` gets `CE`; if there is none, the source file stands in for them.
    fn compile_error(&mut self, error: &CompileError, cases: &[Case]) {
        let mut names: Vec<_> = cases.iter().map(|case| case.name.clone()).collect();
        names.extend(cases.is_empty().then(|| format!("{}.rs", error.role)));
        names.iter().for_each(|_| self.tally.count_verdict(Verdict::CompileError));
        self.report.compile_error(error, &names);
    }

    fn error(&mut self, problem: &str, error: &anyhow::Error) {
        self.fail(format!("{problem}: {error:#}"));
    }

    fn fail(&mut self, message: String) {
        self.report.error(&message);
        self.tally.errors.push(message);
    }
}
