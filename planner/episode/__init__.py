"""From readings and what an agent reports, to plans and to what it should do next."""
