from cardtable_harness import game_tests

test_osmosis = game_tests("osmosis")
