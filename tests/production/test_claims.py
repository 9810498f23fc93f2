from threading import Barrier

from game.matches.claims import claim
from tests.players import at_once


def test_a_job_has_one_worker_at_a_time_and_is_free_afterwards(transactional_db):
    both_have_asked = Barrier(3)

    def work_on(step):
        with claim("match", step) as mine:
            both_have_asked.wait()
            return mine

    for _ in range(2):
        *same, other = at_once(lambda: work_on(1), lambda: work_on(1), lambda: work_on(2))
        assert (sorted(same), other) == ([False, True], True)
