"""The operator's side: settings and the subcommands of `slowplay`."""
