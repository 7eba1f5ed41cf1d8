//! Runs any oddsroom game: records, outside bots, threads and shards.
