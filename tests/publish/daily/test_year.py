import os

import pytest

from tests.publish.daily.year import live_a_year


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the runs to be killed are forked")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_year_of_mishaps_leaves_every_day_there_once_and_unchanged(desk):
    events = live_a_year(desk, seed=1, skipped=0.75)
    assert events["killed"] >= 20 and events["double"] >= 5 and events["skipped"] >= 100
