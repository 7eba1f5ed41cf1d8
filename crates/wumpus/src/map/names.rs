//! Names for generated caves.

use std::sync::Arc;

use oddsroom_core::Dice;

const QUALITIES: &str = "Amber Ashen Blind Broken Clammy Copper Crooked Dripping Drowned Echoing \
    Forgotten Frozen Gilded Glimmering Hollow Howling Hushed Ivory Leaning Lonely Mossy Narrow \
    Painted Restless Rusty Salted Shivering Silent Sleeping Smoking Sunken Tangled Velvet \
    Weeping Whispering Winding";
const PLACES: &str = "Alcove Attic Basin Belfry Burrow Cellar Chapel Chimney Cistern Cloister \
    Crawl Crypt Den Dome Forge Gallery Garden Grotto Gullet Hall Kitchen Landing Larder Ledge \
    Library Maw Nave Parlour Pool Rift Rotunda Shaft Stair Throat Vault Well";
const OWNERS: &str = "Bells Bones Candles Cinders Crickets Crystals Dust Eels Embers Ferns Ghosts \
    Giants Glass Kings Lanterns Masks Mirrors Mist Moles Moths Needles Newts Owls Pearls Riddles \
    Roots Shadows Sighs Snails Spiders Teeth Thieves Toads Winter Worms Yesterday";

/// So many names, all different, and no longer than that many require.
pub(super) fn draw(count: usize, dice: &mut Dice) -> impl Iterator<Item = Arc<str>> + use<> {
    let [qualities, places, owners] = [QUALITIES, PLACES, OWNERS].map(|words| {
        let mut words: Vec<&str> = words.split(' ').collect();
        dice.shuffle(&mut words);
        words
    });
    let mut serials: Vec<usize> = (0..count).collect();
    dice.shuffle(&mut serials);
    let base = places.len();
    serials.into_iter().map(move |serial| {
        let digit = |place: u32| serial / base.pow(place) % base;
        // Adding the lowest digit to the others keeps a small map from repeating any word.
        let (place, quality) = (places[digit(0)], qualities[(digit(0) + digit(1)) % base]);
        let owner = owners[(digit(0) + digit(2)) % base];
        match serial / base.pow(2) {
            0 => format!("The {quality} {place}"),
            round if round <= base => format!("The {quality} {place} of {owner}"),
            round => format!("The {quality} {place} of {owner}, Level {}", (round - 1) / base + 1),
        }
        .into()
    })
}
