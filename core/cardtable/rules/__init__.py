"""What `cardtable_rules` declares: move rules, automatic steps, the goal and scoring."""
