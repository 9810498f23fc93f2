import psutil

from tests.production.cluster import Cluster
from tests.server import PATIENCE_SECONDS, is_alive, wait_until


def test_a_worker_stops_quietly_when_told_and_takes_its_children_along(tmp_path, postgres, redis):
    with Cluster(tmp_path, postgres, redis) as site:
        worker = site.start(site.workers[:1]).workers[0]
        children = psutil.Process(worker.popen.pid).children()
        worker.popen.terminate()
        assert worker.popen.wait(PATIENCE_SECONDS) == 0
        assert children
        wait_until(lambda: not any(map(is_alive, children)), "its children have gone")
    assert worker.log == "Working on turns.\n"
