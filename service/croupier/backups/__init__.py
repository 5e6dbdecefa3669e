"""Backups: the file, its folder, when one is made, and restoring from one."""
