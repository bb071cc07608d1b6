//! One student's file or folder, copied to a place where it meets no other.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::python::read_code;
use crate::error::{Result, error};
use crate::format::LARGEST_FILE;

const MOST_FILES: usize = 2000;

pub fn is_python(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
}

pub struct PrivateCopy {
    /// It is deleted when this is dropped.
    pub folder: TempDir,
    /// The file to run, in that folder.
    pub path: PathBuf,
    pub code: String,
}

/// Whether a part of a submission was left there by an editor, an archiver or Python.
fn is_litter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_environment = entry.path().join("pyvenv.cfg").exists();
    entry.depth() > 0
        && (name.starts_with('.') || name == "__pycache__" || name == "__MACOSX" || is_environment)
}

/// Copies a file, or all the files in a folder, and gives the paths of the copies. A symbolic link
/// could lead to a classmate's work, so none within a folder is followed.
fn copy(source: &Path, target: &Path) -> io::Result<Vec<PathBuf>> {
    let root = if source.is_dir() { source } else { source.parent().unwrap_or(source) };
    let mut copies = Vec::new();
    let mut bytes = 0;
    for entry in
        WalkDir::new(source).sort_by_file_name().into_iter().filter_entry(|it| !is_litter(it))
    {
        let entry = entry?;
        if !(entry.file_type().is_file() || entry.depth() == 0 && source.is_file()) {
            continue;
        }
        bytes += entry.metadata()?.len();
        if bytes > LARGEST_FILE || copies.len() == MOST_FILES {
            return Err(io::Error::other("it passes the limit of 64 MiB and 2,000 files"));
        }
        let copy = target.join(entry.path().strip_prefix(root).map_err(io::Error::other)?);
        fs::create_dir_all(copy.parent().unwrap_or(target))?;
        fs::copy(entry.path(), &copy)?;
        copies.push(copy);
    }
    Ok(copies)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn imports(code: &str, module: &str) -> bool {
    code.lines().any(|line| {
        let mut words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        match words.next() {
            Some("from") => words.next() == Some(module),
            Some("import") => words.any(|word| word == module),
            _ => false,
        }
    })
}

/// Whether the top level of some code gives a function this name.
fn defines(code: &str, name: &str) -> bool {
    code.lines().any(|line| {
        line.starts_with(&format!("def {name}("))
            || line.starts_with(&format!("{name} ="))
            || line.starts_with("from ") && line.ends_with(&format!(" as {name}"))
    })
}

/// A Python file's path and its code.
type Source = (PathBuf, String);

/// Picks the file to run from those of one submission.
fn main_file(mut files: Vec<Source>, function: Option<&str>) -> Result<Source> {
    let all_code: String = files.iter().flat_map(|(_, code)| [code, "\n"]).collect();
    let stems: Vec<_> = files.iter().map(|(path, _)| stem(path)).collect();
    let has_queue = |code: &str| {
        ["heappop(", "popleft(", ".pop(", ".remove(", "Queue("]
            .iter()
            .any(|call| code.contains(call))
    };
    // Each sign narrows the choice, unless no file has it.
    let signs: [&dyn Fn(&Source) -> bool; 8] = [
        &|(path, code)| !stem(path).starts_with("test") && !code.trim().is_empty(),
        &|(_, code)| function.is_some_and(|name| defines(code, name)),
        // A starter that was left blank neither searches nor calls on another file.
        &|(_, code)| has_queue(code) || stems.iter().any(|module| imports(code, module)),
        &|(_, code)| defines(code, "search"),
        &|(_, code)| code.contains("stdin") || code.contains("json.loads(input("),
        &|(_, code)| has_queue(code),
        &|(path, _)| !imports(&all_code, &stem(path)),
        &|(path, _)| stem(path) == "main",
    ];
    for has_sign in signs {
        if files.iter().any(has_sign) {
            files.retain(has_sign);
        }
    }
    match files.len() {
        0 => Err(error!("it holds no .py file. Unpack any archive in it first")),
        1 => Ok(files.remove(0)),
        _ => {
            let names: Vec<_> = files.iter().map(|(path, _)| stem(path) + ".py").collect();
            Err(error!(
                "it is not clear which file holds the search: {}. Give that file as the submission",
                names.join(", ")
            ))
        }
    }
}

impl PrivateCopy {
    /// `function` is the name of the function to call, if one was given.
    pub fn new(source: &Path, function: Option<&str>) -> Result<Self> {
        if source.is_file() && !is_python(source) {
            return Err(error!("it is not a .py file"));
        }
        let unreadable = |failure| error!("it cannot be read: {failure}");
        fs::metadata(source).map_err(unreadable)?;
        let folder = tempfile::Builder::new().prefix("mazelab-").tempdir().map_err(unreadable)?;
        let copies = copy(source, folder.path()).map_err(unreadable)?;
        let with_code = |path: PathBuf| read_code(&path).map(|code| (path, code));
        let files = copies.into_iter().filter(|path| is_python(path)).map(with_code);
        let (path, code) = main_file(files.collect::<Result<_>>()?, function)?;
        Ok(Self { folder, path, code })
    }
}
