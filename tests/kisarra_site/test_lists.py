"""What holds for every list in the admin, and for the pages that grow with a match."""

from django.contrib import admin
from django.test import RequestFactory
from django.urls import reverse

from tests.kisarra_site.world import World
from tests.progression.playing import queries_of


def list_of(model):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")


def test_no_list_in_the_admin_takes_more_queries_for_more_rows(log_in, worker):
    root, models = log_in("Root", is_staff=True, is_superuser=True), admin.site._registry
    rows, queries = [], []
    for number in (1, 2):
        World(worker, number)
        rows.append({model: model.objects.count() for model in models})
        queries.append({model: queries_of(root, list_of(model)) for model in models})
    assert [model for model in models if not 0 < rows[0][model] < rows[1][model]] == []
    assert queries[0] == queries[1]


def test_every_list_in_the_admin_takes_a_search_and_the_filters_that_it_offers(log_in, worker):
    def changelist(model, query=""):
        request = RequestFactory().get(list_of(model) + query)
        request.user = root
        return admin.site.get_model_admin(model).get_changelist_instance(request)

    root = log_in("Root", is_staff=True, is_superuser=True).user
    World(worker)
    for model in admin.site._registry:
        whole = changelist(model)
        assert whole.result_count > changelist(model, "?q=nothing-like-it").result_count == 0, model
        for offered in whole.filter_specs:
            counts = [
                changelist(model, choice["query_string"]).result_count
                for choice in offered.choices(whole)
            ]
            assert max(counts) == whole.result_count


def test_a_match_takes_no_more_queries_for_more_players(start_match):
    counts = []
    for rivals in (["Ben"], ["Ben", "Cai", "Dee", "Eve", "Fay"]):
        match, ann, *_ = start_match("Ann", *rivals)
        pages = [ann.url + route for route in ("", "status/", "scene/", "table/")]
        pages += [f"/{app}/{match.pk}/" for app in ("chat", "news")]
        counts.append([queries_of(ann.client, page) for page in pages])
    assert counts[0] == counts[1]
