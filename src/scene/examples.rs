//! Small scenes that each make one point. A test holds every caption to its claim.

use crate::options::Choice;

#[derive(Debug, PartialEq, Eq)]
pub struct Example {
    pub id: &'static str,
    pub title: &'static str,
    /// What happens, and why.
    pub caption: [&'static str; 2],
    /// A text board, with spaces between its rows.
    pub board: &'static str,
    /// The rest of the scene, as in a link.
    pub settings: &'static str,
}

const OPEN_GROUND: &str = "..................... ..................... ..................... \
    ..................... ..................... ..................... ..................... \
    ......S.......G...... ..................... ..................... ..................... \
    ..................... ..................... ..................... .....................";

static EXAMPLES: [Example; 17] = [
    Example {
        id: "greedy-trap",
        title: "Greedy in a trap",
        caption: [
            "Greedy search heads for the goal, and takes the winding way.",
            "It never asks what the route has cost so far.",
        ],
        board: "............... .#############. S...#...#...#.G .##.#.#.#.#.#.# .##...#...#...# .##############",
        settings: "solver=greedy",
    },
    Example {
        id: "manhattan-diagonals",
        title: "Manhattan with diagonals",
        caption: [
            "A* misses the cheapest path here.",
            "Manhattan counts a diagonal move as 2, but it costs 1.41.",
        ],
        board: "...G .#.. S...",
        settings: "heuristic=manhattan&diagonal=always&inspect=1",
    },
    Example {
        id: "bfs-in-mud",
        title: "BFS in mud",
        caption: [
            "Breadth-first search wades straight through the mud.",
            "That is the fewest moves, at over twice the cheapest cost.",
        ],
        board: "........... ....999.... ...99999... S..99999..G ...99999... ....999.... ...........",
        settings: "solver=bfs",
    },
    Example {
        id: "weighted-astar",
        title: "Weighted A*",
        caption: [
            "With weight 4, A* expands under half as many cells.",
            "The price is a dearer path.",
        ],
        board: "............... ............... ......333...... .....33333..... S....33333....G .....33333..... ......333...... ............... ...............",
        settings: "mode=compare&b.solver=astar&b.weight=4",
    },
    Example {
        id: "estimate-helps",
        title: "What an estimate buys",
        caption: [
            "A* and Dijkstra find paths of the same cost.",
            "The estimate spares A* nine cells in ten.",
        ],
        board: OPEN_GROUND,
        settings: "mode=compare&b.solver=dijkstra",
    },
    Example {
        id: "meet-in-the-middle",
        title: "Meeting in the middle",
        caption: [
            "Searching from both ends expands fewer cells for the same cost.",
            "Two small diamonds cover less ground than one large one.",
        ],
        board: OPEN_GROUND,
        settings: "mode=compare&solver=bfs&b.solver=bfs&b.bidirectional=1",
    },
    Example {
        id: "ida-repeats",
        title: "IDA* repeating itself",
        caption: [
            "IDA* makes over twice as many expansions as there are cells.",
            "Each round starts again, and every route to a cell is walked.",
        ],
        board: "....... ...#... ...#... S..#..G ...#... ...#... ...#...",
        settings: "solver=ida&recursion=1",
    },
    Example {
        id: "jps-rooms",
        title: "Jumping across rooms",
        caption: [
            "Jump point search expands under a fifth of the cells that A* does.",
            "It stops only by corners, and its path is just as cheap.",
        ],
        board: "S......#.......#....... .......#.......#....... .......#............... .......#.......#....... .......#.......#....... .......#.......#....... .......#.......#....... .......#.......#....... ...............#....... .......#.......#......G",
        settings: "mode=compare&diagonal=no-corners&b.solver=jps&b.diagonal=no-corners",
    },
    Example {
        id: "island",
        title: "Circling an island",
        caption: [
            "The wall follower goes round and gives up, though a path exists.",
            "Its wall is not joined to any wall near the goal.",
        ],
        board: "########### #.........# #..####...# #.S####...# #..####...# #........G# ###########",
        settings: "solver=wall-follower",
    },
    Example {
        id: "dfs-wanders",
        title: "Depth-first wandering",
        caption: [
            "The goal is two moves away, and depth-first search takes over twenty.",
            "It keeps to its first choice for as long as it can.",
        ],
        board: "......... ......... ..G.S.... ......... .........",
        settings: "solver=dfs",
    },
    Example {
        id: "landmarks",
        title: "Landmarks in a maze",
        caption: [
            "With landmarks, A* expands only the cells of its path.",
            "Unlike Manhattan, they know of the walls.",
        ],
        board: "######################### #...#...#.........#.....# ###.#.#.#######.#.#.#.#.# \
            #...#.#.........#...#.#.# #.###.###########.###.### #.............#.....#...# \
            #.###.#######.#####.#.#.# #...#.......#...#.#.#.#.# ###.###########.#.#.###.# \
            #...#.....#S....#.#.#...# #.###.###.#.#####.#.#.#.# #.....#...#...#...#.#.#.# \
            #######.###.#.#.###.#.#.# #.....#...#.#.#.#...#.#.# #.###.###.###.#.#.###.#.# \
            #...#.........#.......#G# #########################",
        settings: "mode=compare&b.solver=astar&b.heuristic=landmarks&thin-walls=1",
    },
    Example {
        id: "nearest",
        title: "As near as possible",
        caption: [
            "The goal is sealed off, so the path ends close by.",
            "A player expects that after clicking in a locked room.",
        ],
        board: "............... ....#...######. ....#..##....#. .S..#..#.....#. ....#..#...G.#. ....#..##...##. ....#...#####.. ...............",
        settings: "nearest=1",
    },
    Example {
        id: "big-unit",
        title: "Too big for the door",
        caption: [
            "One cell slips through the gap, but 2 × 2 must go round.",
            "Its top left cell cannot stand in the shade.",
        ],
        board: ".......#....... .S..........G.. .......#....... .......#....... .......#....... .......#....... ............... ............... .......#.......",
        settings: "mode=compare&b.solver=astar&b.unit=2",
    },
    Example {
        id: "any-angle",
        title: "At any angle",
        caption: [
            "Theta* goes in three straight lines, and beats the grid's cheapest path.",
            "It skips every turn that no wall calls for.",
        ],
        board: "................... .S................. ......##........... ......##........... ......##........... ......##.....##.... ......##.....##.... .............##.... .............##..G. .............##....",
        settings: "solver=theta",
    },
    Example {
        id: "flow-field",
        title: "A field for a crowd",
        caption: [
            "One search gives every cell its arrow and its distance.",
            "Any number of units can follow them.",
        ],
        board: "......#...... .S....#...... ......#..G... ..##..#...... ..##..###.... ......444.... ......444.... .............",
        settings: "solver=flow&diagonal=no-corners",
    },
    Example {
        id: "fewest-turns",
        title: "The fewest turns",
        caption: [
            "Both cost the same, but B turns far less often.",
            "A second search, not drawn, picks it.",
        ],
        board: "S....#............. ......#..33........ .......#.333....... ........#.33..#.... .........#.....#... ...33.....#.....#.. ...333.....#.....#. ....33......#.....# ................... ..................G",
        settings: "mode=compare&b.solver=astar&b.straight=1",
    },
    Example {
        id: "movement-range",
        title: "A movement range",
        caption: [
            "With a budget of 6, Dijkstra finds all that a unit can reach.",
            "Mud and walls eat into it.",
        ],
        board: "................. ................. ................. ......###........ .........#....... ....33...#....... ...333.S.#....G.. ...333........... ....33........... ......22......... ......222........ ................. .................",
        settings: "solver=dijkstra&budget=6",
    },
];

impl Choice for &'static Example {
    const KEY: &'static str = "example";
    const ALL: &'static [Self] = &EXAMPLES.each_ref();

    fn id(self) -> &'static str {
        self.id
    }

    fn label(self) -> &'static str {
        self.title
    }
}
