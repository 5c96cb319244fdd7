"""What finished tables give: ratings, records and replays."""
