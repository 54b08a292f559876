//! Asks phase 1's exact table about the nodes that the deep table lets through. It sees the flips that the deep
//! table leaves out, so a few reads here save most of a node's children.

use super::node::Node;
use crate::search::batch::keep;
use crate::search::tables::domino::DominoTable;
use crate::search::tables::phase_one::PhaseOneCoords;
use crate::search::tables::small::SmallTables;
use crate::search::turn_set::TurnSet;

/// One node's cube on one axis.
#[derive(Clone, Copy, Debug, Default)]
struct Probe {
    coords: PhaseOneCoords,
    node: u16,
    location: u32,
    is_far: bool,
}

/// Room to work in.
#[derive(Debug, Default)]
pub struct DominoFilter(Vec<Probe>);

impl DominoFilter {
    /// Narrows the nodes' turns, and gives the nodes that have any left.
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
        // A far cube at the end that is not expanded bars turns at the one that is. The other cube can only rule a
        // whole node out, so it is asked about only where it may.
        for (other_end, max_remaining) in [(1, table.ceiling), (0, table.ceiling - 1)] {
            for (axis, domino_turns) in small.domino_turns {
                probes = keep(probes, |probe| {
                    let node = &nodes[usize::from(probe.node)];
                    (node.remaining <= max_remaining) & (node.turns != TurnSet::NONE)
                });
                for probe in probes.iter_mut() {
                    let node = &nodes[usize::from(probe.node)];
                    let cube = &node.cubes[usize::from(node.end ^ other_end) % 2];
                    probe.coords = PhaseOneCoords::of(&small.group.conjugate(cube, axis));
                }
                for probe in probes.iter_mut() {
                    probe.location = table.locate(small, probe.coords) as u32;
                }
                for probe in probes.iter_mut() {
                    probe.is_far = table.is_far(probe.location as usize);
                }
                for probe in probes.iter() {
                    let node = &mut nodes[usize::from(probe.node)];
                    let excluded = if node.remaining < table.ceiling { TurnSet::ALL } else { domino_turns };
                    node.turns = node.turns - TurnSet(excluded.0 * u32::from(probe.is_far));
                }
            }
        }
        keep(nodes, |node| node.turns != TurnSet::NONE)
    }
}
