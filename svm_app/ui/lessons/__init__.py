"""The lessons page: guided steps, exercises, the deck and the presenter view."""
