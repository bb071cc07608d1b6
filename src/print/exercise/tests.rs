use super::Exercise;
use super::rules::rules;
use crate::options::Choice;
use crate::scene::Level;
use crate::search::Problem;
use crate::study::Inspector;
use crate::testing::{book, open, settings};
use crate::work::{Checkpoints, Slice, finish};

const SEARCHES: [&str; 10] = [
    "solver=astar",
    "solver=astar&diagonal=always&ties=newest&order=ldru",
    "solver=astar&heuristic=euclidean&weight=3&diagonal=no-corners",
    "solver=dijkstra",
    "solver=dijkstra&diagonal=one-corner&ties=oldest",
    "solver=greedy",
    "solver=greedy&diagonal=no-corners",
    "solver=bfs&order=rdlu",
    "solver=dfs",
    "solver=dfs&diagonal=always",
];

#[test]
fn a_class_gets_different_variants_of_one_length_that_each_go_astray() {
    for (search, level) in SEARCHES.iter().zip(Level::ALL[..5].iter().cycle()) {
        let mut class = Vec::new();
        for seed in 0..12 {
            class
                .push(Exercise::find(settings(search), *level, &seed.to_string(), &class).unwrap());
        }
        for (index, exercise) in class.iter().enumerate() {
            // Counted afresh, as the command's `solve` would.
            let mut run = crate::Search::new(&exercise.board, &settings(search)).unwrap();
            run.run(u64::MAX);
            let expanded = run.expanded() as usize;
            assert!(level.expansions().contains(&expanded), "{search} {level:?}: {expanded}");
            assert!(expanded > run.path().unwrap().0.len(), "{search}");
            assert!(class[..index].iter().all(|other| other.board != exercise.board));
        }
        assert!(level.expansions().count() <= 3);
    }
}

#[test]
fn the_key_has_the_inspectors_queue_at_every_step() {
    for search in SEARCHES {
        let exercise = Exercise::find(settings(search), Level::Medium, "a", &[]).unwrap();
        let problem = finish(Problem::new(&exercise.board, &exercise.settings));
        let mut inspector = Inspector::new(&exercise.board, &problem);
        for (number, step) in (1..).zip(&exercise.steps) {
            inspector.seek(number, Slice::endless(), &Checkpoints::default());
            assert_eq!(inspector.subject(), Some(step.node.cell), "{search}, step {number}");
            assert_eq!(inspector.waiting, step.waiting, "{search}, step {number}");
        }
    }
}

#[test]
fn no_order_hangs_on_a_rounded_root() {
    let search = settings("heuristic=euclidean&diagonal=no-corners&ties=newest");
    for (seed, level) in (0..40).zip(Level::ALL[..5].iter().cycle()) {
        let exercise = Exercise::find(search, *level, &seed.to_string(), &[]).unwrap();
        for pair in exercise.steps.iter().flat_map(|step| step.waiting.windows(2)) {
            let [first, second] = [0, 1].map(|index| crate::lesson::Figure::F.value(&pair[index]));
            assert!(pair[0].priority == pair[1].priority || second - first > 0.05, "{seed}");
        }
    }
}

#[test]
fn the_rules_state_the_choices_that_decide_the_order() {
    let text = |search: &str| {
        let exercise = Exercise::find(settings(search), Level::First, "a", &[]).unwrap();
        let rules = rules(&exercise.board, &exercise.settings);
        rules.into_iter().map(|(_, rule)| rule).collect::<Vec<_>>().join(" ")
    };
    for (search, phrases) in [
        (SEARCHES[0], ["Manhattan", "f = g + h", "larger g"]),
        (SEARCHES[1], ["Octile", "left, down, right, up, up-left, down-left", "updated last"]),
        (SEARCHES[2], ["Euclidean", "g + 3 × h", "neither cell"]),
        (SEARCHES[3], ["the number in the cell", "lowest g", "nearest the top"]),
        (SEARCHES[7], ["right, down, left, up.", "waited longest", "counts the moves"]),
        (SEARCHES[8], ["up, right, down, left.", "pop it", "never diagonally"]),
    ] {
        assert!(phrases.iter().all(|phrase| text(search).contains(phrase)), "{}", text(search));
    }
}

#[test]
fn an_exercises_link_opens_its_search_and_others_are_refused() {
    let made = book(&format!("exercise=1&mazes=2&{}", SEARCHES[1])).unwrap();
    for exercise in &made.summary.mazes {
        let scene = open(&exercise.link);
        assert!(scene.settings == settings(SEARCHES[1]) && scene.view.inspect);
    }
    for (search, cause) in [
        ("solver=jps", "Jump point"),
        ("bidirectional=1", "both ends"),
        ("heuristic=landmarks", "landmarks"),
        ("unit=2", "a unit"),
        ("solver=greedy&heuristic=zero", "without an estimate"),
    ] {
        let refusal = book(&format!("exercise=1&{search}")).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
