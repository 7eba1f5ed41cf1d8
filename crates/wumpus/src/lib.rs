//! Hunt the Wumpus: caves, rules, an exact belief and bots.
