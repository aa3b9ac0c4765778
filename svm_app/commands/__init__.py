"""The subcommands of `svm-lab`."""
