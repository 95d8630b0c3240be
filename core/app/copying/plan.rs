//! A Samouraï board while it is being drawn, when it may still break the rules of a board.

use crate::games::grid::{SIDE, Size, Square};
use crate::games::samourai::{Ground, MAX_SAMURAI, MIN_SIDE, Symbol, Terrain};
use crate::text::{Message, msg};

#[derive(Clone)]
pub struct GroundPlan {
    size: Size,
    /// What lies outside `size` is kept, and comes back if the board grows again.
    terrain: Box<[Terrain; Square::COUNT]>,
}

impl GroundPlan {
    /// All that a square can bear.
    pub fn terrains() -> impl Iterator<Item = Terrain> {
        let symbols = Symbol::ALL.iter().copied().map(Terrain::Symbol);
        symbols.chain([Terrain::Shiro, Terrain::Anzen, Terrain::Mekura])
    }

    pub(super) fn of(ground: &Ground) -> GroundPlan {
        let mut terrain = Box::new([Terrain::Mekura; Square::COUNT]);
        ground.size().squares().for_each(|square| terrain[square.index()] = ground.at(square));
        GroundPlan { size: ground.size(), terrain }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn at(&self, square: Square) -> Terrain {
        self.terrain[square.index()]
    }

    pub fn count(&self, terrain: Terrain) -> usize {
        self.size.squares().filter(|&square| self.at(square) == terrain).count()
    }

    pub(super) fn paint(&mut self, square: &str, terrain: &str) -> Result<(), Message> {
        let terrain = GroundPlan::terrains().find(|known| known.name() == terrain);
        self.terrain[self.size.read(square)?.index()] = terrain.ok_or_else(|| msg!("setup-unexpected"))?;
        Ok(())
    }

    pub(super) fn resize(&mut self, size: Size) -> Result<(), Message> {
        if ![size.columns, size.rows].iter().all(|&side| (MIN_SIDE..=SIDE.into()).contains(&side.into())) {
            return Err(msg!("sketch-ground-size", least = MIN_SIDE, most = SIDE));
        }
        self.size = size;
        Ok(())
    }

    pub(super) fn clear(&mut self) {
        self.terrain.fill(Terrain::Mekura);
    }

    /// The board, or what keeps this from being one.
    pub fn ground(&self) -> Result<Ground, Message> {
        Ground::read(&self.size.write(|square| self.at(square).letter()))
            .map_err(|cause| msg!("sketch-ground-unfit", cause, most = MAX_SAMURAI))
    }
}
