use super::hierarchy::Hierarchy;
use crate::board::{Board, Diagonal, Point, in_moves};
use crate::generate::Random;
use crate::search::tables::Tables;
use crate::search::tests::oracle;
use crate::search::{Search, Settings};
use crate::testing::{open, problem, random_board};

/// Checks some queries against A*, which the contract suite holds to the oracle.
fn check(board: &Board, rule: Diagonal, effort: u64, random: &mut Random) -> Option<Hierarchy> {
    let hierarchy = Hierarchy::new(&board.grid, rule, effort)?;
    let mut tables = Tables::default();
    let settings = Settings::default().with_diagonal(rule);
    let points = board.size().points();
    let open: Vec<_> = points.filter(|&at| board.cost(at).is_some()).collect();
    for count in [1, 1, 1, 4].repeat(6) {
        let goals: Vec<Point> = (0..count).filter_map(|_| random.pick(&open)).collect();
        let board = board.between(random.pick(&open).unwrap(), &goals).unwrap();
        let problem = problem(&board, &settings);
        let found = hierarchy.path(&problem, &mut tables);
        let mut search = Search::for_problem(&problem);
        search.run(u64::MAX);
        assert_eq!(
            found.as_ref().map(|found| in_moves(found.cost)),
            search.route().map(|route| in_moves(route.cost)),
            "{board:?}"
        );
        let Some(found) = found else { continue };
        let points = found.every_cell();
        let cost = found.cost_in_moves();
        assert!(points[0] == board.start() && goals.contains(points.last().unwrap()));
        assert!((oracle::path_cost(&board, &settings, &points).unwrap() - cost).abs() < 1e-6);
    }
    Some(hierarchy)
}

#[test]
fn paths_are_legal_and_the_cheapest_however_much_is_contracted() {
    let random = &mut Random::new("hierarchy");
    let mut partly = 0;
    for turn in 0..400 {
        let board = match ["caves", "dungeon", "prim&loops=50"].get(turn % 12) {
            Some(kind) => open(&format!("maze={kind}&size=131x70&seed={turn}")).board,
            None => random_board(random, 75, false),
        };
        for rule in [Diagonal::Never, Diagonal::NoCorners] {
            let effort = random.pick(&[0, 3000, 30_000, u64::MAX]).unwrap();
            let Some(hierarchy) = check(&board, rule, effort, random) else { continue };
            partly += usize::from(
                (1..hierarchy.len()).contains(&(hierarchy.first_of_core as usize)) && effort > 0,
            );
        }
    }
    assert!(partly > 80, "{partly}");
}
