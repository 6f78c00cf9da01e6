"""Names for the daily puzzle's trails."""

from random import Random

from game.engine.board import Theme

_PLACES = {
    Theme.GARDEN: (
        "Bluebell Bramble Buttercup Clover Daisy Foxglove Hedgehog Honeybee Lavender Marigold "
        "Poppy Primrose Robin Snowdrop Thistle Willow",
        "Bank Corner Green Hollow Lane Orchard Path Patch Walk Way",
    ),
    Theme.JUNGLE: (
        "Bamboo Banyan Emerald Fern Firefly Gecko Hornbill Mango Monsoon Orchid Panther Parrot "
        "Peacock Tamarind Tiger Toucan",
        "Bend Canopy Clearing Creek Crossing Falls Grove Ridge Track Trail",
    ),
    Theme.TEMPLE: (
        "Amber Copper Crescent Elephant Golden Jasmine Lantern Lotus Marble Moonlit Pilgrim "
        "Saffron Sandalwood Silent Sunrise Twilight",
        "Arch Ascent Cloister Court Gallery Gate Stair Steps Terrace Tower",
    ),
}


def trail_name(rng: Random, theme: Theme) -> str:
    return " ".join(rng.choice(words.split()) for words in _PLACES[theme])
