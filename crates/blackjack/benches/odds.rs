//! Times the analyzer, and the whole `odds` command beside Eric Farmer's analyzer.
//!
//! `FARMER` names the `strategy` program of possibly-wrong/blackjack 7.6. `ODDSROOM` names our
//! own, which is otherwise looked for where `cargo build --release` leaves it.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use cpu_time::ProcessTime;
use oddsroom_blackjack::chart::Chart;
use oddsroom_blackjack::odds::{HandOdds, Question, house_edge, parse_cards};
use oddsroom_blackjack::side::{SideBet, SideOdds};
use oddsroom_blackjack::{Rules, Value};

const RULES: &str = "6D S17 DAS";
/// The same rules, as answers to the peer's questions.
const ANSWERS: &[u8] = b"6\nn\ny\ny\nn\ny\ny\nn\ny\nn\n1.5\n/dev/null\n";

fn main() {
    let rules: Rules = RULES.parse().unwrap();
    let hardest: Rules = "8D H17 RSA HSA".parse().unwrap();
    let aces = parse_cards("A A").unwrap();
    let edge = || house_edge(black_box(rules), &[], None);
    println!("house edge, first call    {:8.2} ms", own_ms(1, edge));
    println!("house edge, later calls   {:8.2} ms", own_ms(200, edge));
    println!("best chart                {:8.2} ms", own_ms(20, || Chart::best(&rules)));
    let advice = || HandOdds::new(hardest, &aces, Value::ACE, &[]);
    println!("the coach's slowest hand  {:8.2} ms", own_ms(200, advice));
    if let Some(peak) = peak_memory() {
        println!("peak memory               {peak:8.1} MB");
    }
    casino_rules(own_ms(200, edge));
    compare_commands();
}

/// The slowest cases of each kind, beside the usual rules' edge.
fn casino_rules(usual: f64) {
    let report = |what: &str, ms: f64| {
        println!("{what:25} {ms:8.2} ms, {:.1} times the usual edge", ms / usual)
    };
    for words in ["OBO ES", "CHARLIE7", "8D H17 RSA HSA DAN DSA"] {
        let rules = words.parse().unwrap();
        report(words, own_ms(20, || house_edge(rules, &[], None)));
    }
    for (what, removal) in [("slowest side bet", false), ("the same, with removal", true)] {
        let ms =
            |bet: SideBet| own_ms(5, || SideOdds::new(&bet.into(), Rules::default(), &[], removal));
        report(what, SideBet::all().map(ms).fold(0.0, f64::max));
    }
    for words in ["SP2", "SP4"] {
        let question = Question { rules: words.parse().unwrap(), ..Question::default() };
        report(&format!("outcomes, {words}"), own_ms(1, || question.answer_with_outcomes()));
    }
}

fn compare_commands() {
    let built = || env::current_exe().ok()?.parent()?.parent().map(|at| at.join("oddsroom"));
    let ours = env::var_os("ODDSROOM").map(PathBuf::from).or_else(built);
    let Some(ours) =
        ours.filter(|path| path.exists()).and_then(|path| child_ms(300, || run(&path)))
    else {
        return println!("the whole command is skipped: it needs a release build, and Linux");
    };
    println!("the whole odds command    {ours:8.2} ms");
    let farmer = env::var_os("FARMER").map(PathBuf::from);
    match farmer.and_then(|path| child_ms(10, || run_farmer(&path))) {
        Some(peer) => {
            println!("Farmer's analyzer         {peer:8.2} ms, {:.1} times ours", peer / ours)
        }
        None => println!("Farmer's analyzer is skipped: FARMER is not set"),
    }
}

fn run(program: &Path) {
    let mut command = Command::new(program);
    command.args(["blackjack", "odds", "--rules", RULES]).stdout(Stdio::null());
    assert!(command.status().unwrap().success());
}

/// Runs the peer until it has its figures and asks where to write them. It has no way to quit.
fn run_farmer(program: &Path) {
    let mut child =
        Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(ANSWERS).unwrap();
    let mut prompts = BufReader::new(child.stdout.take().unwrap()).split(b':');
    assert!(prompts.any(|prompt| prompt.unwrap().ends_with(b"output filename")));
    child.kill().unwrap();
    child.wait().unwrap();
}

fn own_ms<T>(runs: u32, work: impl Fn() -> T) -> f64 {
    let start = ProcessTime::now();
    (0..runs).for_each(|_| drop(black_box(work())));
    start.elapsed().as_secs_f64() * 1e3 / f64::from(runs)
}

/// The CPU time, the kernel's included, of the process that `work` runs.
fn child_ms(runs: u32, work: impl Fn()) -> Option<f64> {
    let children_ms = || {
        let stat = fs::read_to_string("/proc/self/stat").ok()?;
        let ticks = stat.rsplit(") ").next()?.split(' ').skip(13).take(2);
        ticks.map(|ticks| Some(10.0 * ticks.parse::<f64>().ok()?)).sum::<Option<f64>>()
    };
    let start = children_ms()?;
    (0..runs).for_each(|_| work());
    Some((children_ms()? - start) / f64::from(runs))
}

fn peak_memory() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split("VmHWM:").nth(1)?.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? / 1024.0)
}
