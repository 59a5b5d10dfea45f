"""Judge which headlines report an event, and which report the same one."""
