"""Questions that span days or hexes: journeys, forecasts, routes and fleets."""
