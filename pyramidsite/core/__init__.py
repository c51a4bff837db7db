"""What everything else may use: the environment, dates, room codes and the apps' protocol."""
