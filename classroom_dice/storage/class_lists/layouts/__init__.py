"""From the ways that people lay names out to one pupil a row. A step that doesn't apply changes nothing."""
