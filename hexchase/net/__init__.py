"""Playing apart: a host that runs the session, and guests who are sent their seats' views."""
