"""CardOdds. Only `cardodds_gui.odds` and the `cardodds` command are public."""
