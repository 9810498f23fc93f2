import asyncio
from concurrent.futures import ThreadPoolExecutor

from kisarra_site.production.admission import at_most


def test_a_rush_of_requests_is_served_a_few_at_a_time_even_if_some_fail():
    inside, crowds = set(), []

    async def application(number, receive, send):
        inside.add(number)
        await asyncio.sleep(0)
        crowds.append(len(inside))
        inside.remove(number)
        if number % 2:
            raise RuntimeError

    async def rush():
        limited = at_most(3, application)
        await asyncio.gather(*(limited(n, None, None) for n in range(10)), return_exceptions=True)

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, rush()).result()
    assert (len(crowds), max(crowds)) == (10, 3)
