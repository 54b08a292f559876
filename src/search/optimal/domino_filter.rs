//! A second pruning step for the nodes that pass the H48 table. The domino table covers the edge flips that the H48
//! table omits, so a few lookups here prune most of a node's children.

use super::node::Node;
use crate::search::batch::retain;
use crate::search::tables::domino::DominoTable;
use crate::search::tables::phase_one::PhaseOneCoords;
use crate::search::tables::small::SmallTables;
use crate::search::turn_set::TurnSet;

/// One node's cube on one axis.
#[derive(Clone, Copy, Debug, Default)]
struct Probe {
    coords: PhaseOneCoords,
    node: u16,
    entry_index: u32,
    is_capped: bool,
}

/// A reusable buffer of lookups.
#[derive(Debug, Default)]
pub struct DominoFilter(Vec<Probe>);

impl DominoFilter {
    /// Removes the turns that cannot lead to a solution. Returns the nodes that still have a turn to try.
    #[inline(never)]
    pub fn apply<'a>(
        &mut self,
        small: &SmallTables,
        table: &DominoTable,
        nodes: &'a mut [Node],
    ) -> &'a mut [Node] {
        self.0.clear();
        self.0.extend((0..nodes.len() as u16).map(|node| Probe { node, ..Probe::default() }));
        let mut probes = &mut self.0[..];
        // If the cube at the other end is far from the domino group, that excludes turns at the expanded end. The cube
        // at the expanded end can only prune the whole node, so it is looked up only when few enough moves remain.
        for (other_end, max_remaining) in [(1, table.distance_cap), (0, table.distance_cap - 1)] {
            for (axis, domino_turns) in small.domino_turns {
                probes = retain(probes, |probe| {
                    let node = &nodes[usize::from(probe.node)];
                    (node.remaining <= max_remaining) & (node.turns != TurnSet::NONE)
                });
                for probe in probes.iter_mut() {
                    let node = &nodes[usize::from(probe.node)];
                    let cube = &node.cubes[usize::from(node.end ^ other_end) % 2];
                    probe.coords = PhaseOneCoords::of(&small.group.conjugate(cube, axis));
                }
                for probe in probes.iter_mut() {
                    probe.entry_index = table.locate(small, probe.coords) as u32;
                }
                for probe in probes.iter_mut() {
                    probe.is_capped = table.is_capped(probe.entry_index as usize);
                }
                for probe in probes.iter() {
                    let node = &mut nodes[usize::from(probe.node)];
                    let excluded =
                        if node.remaining < table.distance_cap { TurnSet::ALL } else { domino_turns };
                    node.turns = node.turns - TurnSet(excluded.0 * u32::from(probe.is_capped));
                }
            }
        }
        retain(nodes, |node| node.turns != TurnSet::NONE)
    }
}
