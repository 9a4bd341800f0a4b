//! Compiles programs against the libraries, and runs them.

#![allow(dead_code, reason = "each test program uses a different part")]

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

pub const VECTORS: &str = "tests/common/vectors.txt";

const BUILT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/lib");
const WARNINGS: [&str; 3] = ["-Wall", "-Wextra", "-pedantic"];

/// The file that a program loads, if it is linked to the shared library.
const SHARED_LIBRARY: &str = if cfg!(windows) {
    "frogjump.dll"
} else if cfg!(target_vendor = "apple") {
    "libfrogjump.1.dylib"
} else {
    "libfrogjump.so.1"
};

fn is_ci() -> bool {
    env::var("CI").as_deref() == Ok("true")
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Shared,
    Static,
}

impl Link {
    /// Both, unless the build made no shared library, as on musl.
    pub fn all() -> Vec<Self> {
        if Path::new(BUILT).join(SHARED_LIBRARY).exists() {
            return vec![Self::Shared, Self::Static];
        }
        assert!(!is_ci(), "no shared library, and CI allows no skips");
        // The harness would hide what `eprintln` says.
        std::io::stderr().write_all(b"SKIP  the shared library: the build made none\n").unwrap();
        vec![Self::Static]
    }

    fn flags(self) -> Vec<String> {
        if self == Self::Shared {
            return vec![format!("-L{BUILT}"), "-lfrogjump".into(), format!("-Wl,-rpath,{BUILT}")];
        }
        let system =
            fs::read_to_string(format!("{BUILT}/static-libs.txt")).expect("run `make test`");
        let system = system.split_whitespace().map(String::from);
        [format!("{BUILT}/libfrogjump.a")].into_iter().chain(system).collect()
    }
}

#[derive(Debug)]
pub struct Said {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Said {
    /// What it printed. Panics unless it succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert!(self.status == Some(0), "status {:?}\n{}\n{}", self.status, self.out, self.err);
        self.out
    }
}

/// A path that no other test uses.
pub fn scratch(name: &str) -> PathBuf {
    static TAKEN: AtomicUsize = AtomicUsize::new(0);
    let number = TAKEN.fetch_add(1, Ordering::Relaxed);
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{number} {name}"))
}

pub fn file_with(contents: impl AsRef<[u8]>) -> PathBuf {
    let path = scratch("river.txt");
    fs::write(&path, contents).unwrap();
    path
}

/// The command in this variable, which a shell reads as in make's recipes.
pub fn tool(variable: &str, default: &str) -> Command {
    let words = env::var(variable).unwrap_or(default.into());
    let mut command = Command::new("sh");
    command.args(["-c", &format!("exec {words} \"$@\""), default]);
    command
}

pub fn run(command: &mut Command) -> Said {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let text = |bytes| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    Said { status: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
}

/// Compiles one C or C++ file, and gives the command that runs it.
pub fn program(source: &str, flags: &[&str], link: Link) -> Command {
    let mut compiler = if source.ends_with(".c") { tool("CC", "cc") } else { tool("CXX", "c++") };
    let path = scratch(&format!("program{EXE_SUFFIX}"));
    // A newer compiler's new warning must not fail a user's tests.
    compiler.args(WARNINGS).args(is_ci().then_some("-Werror"));
    compiler.args(flags).args(["-Iinclude", source]).args(link.flags());
    run(compiler.arg("-o").arg(&path)).success();

    let bytes = fs::read(&path).unwrap();
    let loads_it =
        bytes.windows(SHARED_LIBRARY.len()).any(|part| part == SHARED_LIBRARY.as_bytes());
    assert_eq!(loads_it, link == Link::Shared, "{source} got the other library");

    let mut command = Command::new(path);
    // Windows has no rpath.
    let inherited = env::var_os("PATH").unwrap_or_default();
    let directories = [BUILT.into()].into_iter().chain(env::split_paths(&inherited));
    command.env("PATH", env::join_paths(directories).unwrap()).stdin(Stdio::null());
    command
}
