"""What every command needs of the system: streams, signals, a timer and worker processes."""
