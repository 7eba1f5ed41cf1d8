//! The coach, which prices moves and tells luck from mistakes.
