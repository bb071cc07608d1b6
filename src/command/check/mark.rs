//! `mazelab mark`: a whole class, on all cores.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use clap::Args;

use super::flags::{Assignment, TaskFlags};
use super::python::{self, PythonFile};
use super::submission::PrivateCopy;
use super::{check_python, process, report};
use crate::check::{Group, Marks, Tally};
use crate::command::output::{print, warn};
use crate::command::progress;
use crate::error::{Result, error};
use crate::figures::count;
use crate::options::Choice;
use crate::work::Progress;

const TABLE: &str = "marks.csv";

#[derive(Args)]
pub struct Arguments {
    /// Python files, or folders that each hold one submission
    #[arg(value_name = "SUBMISSION", required = true)]
    submissions: Vec<PathBuf>,
    /// Where to write marks.csv, and a file of feedback for each submission
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    #[command(flatten)]
    flags: TaskFlags,
}

struct Marked {
    marks: Marks,
    /// The ids of the mistakes, between spaces.
    mistakes: String,
    /// What went wrong on the small board. Empty for a pass.
    fault: String,
    feedback: String,
}

fn mark(
    source: &Path,
    interpreter: &Path,
    function: Option<&str>,
    assignment: &Assignment,
) -> Result<Marked> {
    let PrivateCopy { folder, path, code } = PrivateCopy::new(source, function)?;
    let file = PythonFile {
        interpreter,
        working_folder: Some(path.parent().unwrap_or(folder.path())),
        path: path.clone(),
        code,
        function,
        intent: assignment.task.intent,
        most_bytes: assignment.most_bytes,
    };
    let summary = check_python(assignment, &file, &|_| {})?;
    let finding = summary.finding.as_ref();
    let mistakes = finding.iter().flat_map(|finding| &finding.mistakes);
    let fault = finding.and_then(|finding| finding.case.judgement.fault.as_ref());
    let chosen = path.strip_prefix(folder.path()).unwrap_or(&path).to_string_lossy();
    let choice = if source.is_dir() {
        format!("The file that was checked: {}\n", process::printable(&chosen))
    } else {
        String::new()
    };
    Ok(Marked {
        mistakes: mistakes.map(|named| named.mistake.id()).collect::<Vec<_>>().join(" "),
        fault: fault.map(|fault| fault.text.clone()).unwrap_or_default(),
        feedback: choice + &report::text(&summary, assignment)?,
        marks: summary.marks,
    })
}

/// Each submission's path, from the first folder that tells them apart.
fn names(paths: &[PathBuf]) -> Vec<String> {
    let whole: Vec<_> = paths
        .iter()
        .map(|path| std::path::absolute(path).unwrap_or_else(|_| path.clone()))
        .collect();
    let holds_all =
        |folder: &&Path| whole.iter().all(|path| path.starts_with(folder) && path != folder);
    let shared = whole[0].ancestors().find(holds_all).unwrap_or(Path::new(""));
    let name = |path: &PathBuf| {
        let name = path.strip_prefix(shared).unwrap_or(path).to_string_lossy();
        let name = process::printable(name.trim_end_matches(['/', '\\']));
        // A spreadsheet would take the folder 00123 for a number, and 1-2 for a date.
        let may_be_number = path.is_dir() && name.starts_with(|first: char| first.is_ascii_digit());
        if may_be_number { name + "/" } else { name }
    };
    whole.iter().map(name).collect()
}

/// A name for each submission's feedback, which any file system takes, and no two of which are alike.
fn feedback_files(names: &[String]) -> Vec<String> {
    const LONGEST: usize = 50;
    let mut taken = HashSet::new();
    let file = |name: &String| {
        let plain =
            |letter: char| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' };
        let stem: String = name.trim_end_matches(".py").chars().take(LONGEST).map(plain).collect();
        let stem = Some(stem.trim_matches(['_', '-']))
            .filter(|stem| !stem.is_empty())
            .unwrap_or("feedback");
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let mut stems = std::iter::once(stem.to_owned()).chain(numbered);
        stems.find(|stem| taken.insert(stem.to_lowercase())).unwrap_or_default() + ".txt"
    };
    names.iter().map(file).collect()
}

/// A field that a spreadsheet shows as it is, and never runs as a formula.
fn as_text(field: &str) -> String {
    let field = process::printable(field).replace('\n', " ");
    if field.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{field}") } else { field }
}

fn row(name: &str, feedback_file: &str, result: &Result<Marked>) -> Vec<String> {
    let mut row = vec![as_text(name)];
    let remark = match result {
        Ok(Marked { marks, mistakes, fault, .. }) => {
            let share = |group: &Group| {
                let (_, Tally { passed, boards }) =
                    marks.groups().find(|(other, _)| other == group)?;
                Some(((1000 * u64::from(passed) / u64::from(boards)) as f64 / 1000.0).to_string())
            };
            row.push(marks.score().to_string());
            row.extend(Group::ALL.iter().map(|group| share(group).unwrap_or_default()));
            row.push(mistakes.clone());
            fault.clone()
        }
        Err(cause) => {
            row.resize(Group::ALL.len() + 3, String::new());
            format!("Not marked: {cause}.")
        }
    };
    row.extend([as_text(&remark), as_text(feedback_file)]);
    row
}

fn write_table(path: &Path, rows: &[Vec<String>]) -> csv::Result<()> {
    let mut file = fs::File::create(path)?;
    // Without a byte-order mark, Excel garbles a name such as José.
    if rows.iter().flatten().any(|field| !field.is_ascii()) {
        file.write_all("\u{feff}".as_bytes())?;
    }
    let mut table = csv::Writer::from_writer(file);
    let groups = Group::ALL.iter().map(|group| group.id());
    table.write_record(
        ["submission", "score"].into_iter().chain(groups).chain(["mistakes", "fault", "feedback"]),
    )?;
    rows.iter().try_for_each(|row| table.write_record(row))?;
    Ok(table.flush()?)
}

/// Does some work for each item on all cores, shows the progress, and gives the results in order.
fn on_all_cores<T: Send>(items: &[PathBuf], work: impl Fn(&Path) -> T + Sync) -> Vec<T> {
    let bar = progress::Bar::new();
    let show = |done: usize| {
        let text = format!("Marked {done} of {}", items.len());
        bar.show(Progress::new(text, Some(done as f64 / items.len() as f64)));
    };
    show(0);
    let next = AtomicUsize::new(0);
    let (sender, finished) = mpsc::channel();
    let mut results = Vec::new();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZeroUsize::get) {
            let sender = sender.clone();
            scope.spawn(|| {
                let sender = sender;
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                for (index, item) in indices.map_while(|index| Some((index, items.get(index)?))) {
                    // The receiver outlives this thread.
                    let _ = sender.send((index, work(item)));
                }
            });
        }
        drop(sender);
        for result in finished {
            results.push(result);
            show(results.len());
        }
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

pub fn run(Arguments { submissions, out, flags }: &Arguments) -> Result<bool> {
    let assignment = flags.assignment(true)?;
    let interpreter = python::find_interpreter(flags.python.as_ref())?;
    let unwritable =
        |failure: &dyn std::fmt::Display| error!("cannot write to {}: {failure}", out.display());
    fs::create_dir_all(out).map_err(|failure| unwritable(&failure))?;
    // A spreadsheet that has the last table open may lock it. That is better found out now.
    let table = out.join(TABLE);
    fs::File::options()
        .append(true)
        .create(true)
        .open(&table)
        .map_err(|failure| unwritable(&failure))?;
    // On a second run, a pattern such as * takes in the folder of marks too.
    let is_out = |path: &PathBuf| fs::canonicalize(path).ok() == fs::canonicalize(out).ok();
    let submissions: Vec<_> = submissions.iter().filter(|path| !is_out(path)).cloned().collect();
    if submissions.is_empty() {
        return Err(error!("the only submission is the folder that --out names"));
    }

    process::stop_on_interrupt();
    let function = flags.function.as_deref();
    let results =
        on_all_cores(&submissions, |source| mark(source, &interpreter, function, &assignment));
    let names = names(&submissions);
    let mut rows = Vec::new();
    for ((name, file), result) in names.iter().zip(feedback_files(&names)).zip(&results) {
        let feedback = match result {
            Ok(marked) => marked.feedback.clone(),
            Err(cause) => {
                warn(&format!("mazelab: {name} was not marked: {cause}"));
                format!("Not marked: {cause}.\n")
            }
        };
        fs::write(out.join(&file), format!("{name}\n\n{feedback}"))
            .map_err(|failure| unwritable(&failure))?;
        rows.push(row(name, &file, result));
    }
    write_table(&table, &rows).map_err(|failure| unwritable(&failure))?;

    let marked = results.iter().flatten().count();
    let passed = results.iter().flatten().filter(|marked| marked.fault.is_empty()).count();
    let submissions = count(marked as u64, "submission");
    print(&format!(
        "Marked {submissions}: {passed} passed. The marks are in {}\n",
        table.display()
    ))?;
    match results.len() - marked {
        0 => Ok(true),
        left => Err(error!("{} could not be marked", count(left as u64, "submission"))),
    }
}
