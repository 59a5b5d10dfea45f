"""Which headlines report an event, and which report the same one."""
