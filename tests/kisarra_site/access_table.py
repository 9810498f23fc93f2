"""What every route answers each role. `test_access.py` holds the site to it.

An answer is a status, or `login` for a redirect to the log-in page. A `*` marks one that changes
data. The anonymous visitor and the spectator meet a match that allows spectators, public tables and
a public club. For the others, the match allows none, the tables are by invitation and the club is
private. The admin is a superuser.
"""

PAGES = """
                                      anonymous stranger spectator player organizer admin
GET  lobby:home                       200       200      200       200    200       200
GET  lobby:games                      200       200      200       200    200       200
GET  lobby:lobby                      200       200      200       200    200       200
GET  lobby:own_account                200       200      200       200    200       200
GET  lobby:manual                     200       200      200       200    200       200
GET  health                           200       200      200       200    200       200
GET  metrics                          404       404      404       404    404       404
POST choose_language                  302       302*     302*      302*   302*      302*
GET  script_catalogue                 200       200      200       200    200       200
GET  api:root                         302       302      302       302    302       302
POST api:root                         302       302      302       302    302       302
GET  api:docs                         200       200      200       200    200       200
GET  api:schema                       200       200      200       200    200       200
GET  api-v1:api-root                  302       302      302       302    302       302
GET  notices:announcements            200       200      200       200    200       200
GET  devices:manifest                 200       200      200       200    200       200
GET  devices:service_worker           200       200      200       200    200       200
GET  devices:this_browser             login     200      200       200    200       200
POST devices:this_browser             login     204*     204*      204*   204*      204*
POST devices:remove                   login     302      302       302*   302       302
POST lobby:play_now                   302*      302*     302*      302*   302*      302*
GET  campaign:campaign                200       200      200       200    200       200
POST campaign:start                   302*      302*     302*      302*   302*      302*
GET  campaign:today                   200       200      200       200    200       200
GET  campaign:archive                 200       200      200       200    200       200
GET  campaign:day                     200       200      200       200    200       200
POST campaign:start_day               302*      302*     302*      302*   302*      302*
GET  lobby:new_table                  200       200      200       200    200       200
POST lobby:new_table                  302*      302*     302*      302*   302*      302*
GET  lobby:player_acts                200       200      200       200    200       200
GET  lobby:find                       200       200      200       200    200       200
POST lobby:find                       302*      302*     302*      302    302*      302*
POST lobby:confirm                    403       302      302       302*   302       302
POST lobby:stop_search                403       302      302       302*   302       302

GET  lobby:table                      200       302      200       200    200       302
POST lobby:join                       302*      302      302*      302    302       302
POST lobby:leave                      403       302      302       302*   302*      302
POST lobby:add_bot                    403       302      302       302    302*      302
POST lobby:remove_bot                 403       302      302       302    302*      302
POST lobby:change_side                403       302      302       302    302       302
POST lobby:remove_player              403       302      302       302    302*      302
POST lobby:hand_over                  403       302      302       302    302*      302
POST lobby:invite                     403       302      302       302    302*      302
POST lobby:cancel                     403       302      302       302    302*      302
POST lobby:start                      403       302      302       302    302*      302
GET  lobby:download_map               403       404      404       404    200       404
GET  lobby:preview_map                403       404      404       404    200       404
POST lobby:roll_map                   403       302      302       302    302*      302
POST lobby:upload_map                 403       302      302       302    302*      302
POST lobby:discard_map                403       302      302       302    302*      302
POST lobby:rematch                    403       404      404       302*   302*      404
POST lobby:sequel                     403       404      404       302*   302*      404

GET  clubs:directory                  200       200      200       200    200       200
GET  clubs:coming                     200       200      200       200    200       200
GET  clubs:trophies                   200       200      200       200    200       200
GET  clubs:new                        login     200      200       200    200       200
POST clubs:new                        login     302*     302*      302*   302*      302*
GET  clubs:new_competition            login     200      200       200    200       200
POST clubs:new_competition            login     302*     302*      302*   302*      302*
GET  clubs:club                       200       404      200       200    200       404
GET  clubs:join                       200       404      200       302    302       404
POST clubs:join                       302*      404      302*      302    302       404
GET  clubs:members                    403       404      403       200    200       404
POST clubs:leave                      403       404      302       302*   302*      404
POST clubs:open_table                 403       404      302       302*   302*      404
POST clubs:announce                   403       404      302       302    302*      404
POST clubs:discard                    403       404      302       302    302*      404
POST clubs:set_role                   403       404      302       302    302*      404
POST clubs:replace_link               403       404      302       302    302*      404
POST clubs:close                      403       404      302       302    302*      404
GET  clubs:settings                   403       404      403       403    200       404
POST clubs:settings                   403       404      403       403    302*      404
GET  clubs:new_rules                  403       404      403       403    200       404
POST clubs:new_rules                  403       404      403       403    302*      404
GET  clubs:new_club_competition       login     404      403       403    200       404
POST clubs:new_club_competition       login     404      403       403    302*      404
GET  clubs:competition                200       404      200       200    200       200
GET  clubs:standings                  200       404      200       200    200       200
GET  clubs:results                    200       404      200       200    200       200
POST clubs:enter                      302       404      302       302    302*      302
POST clubs:withdraw                   403       404      302       302*   302       302
POST clubs:remove                     403       404      302       302    302*      302*
POST clubs:start                      403       404      302       302    302*      302*
POST clubs:cancel                     403       404      302       302    302*      302*
GET  clubs:correct                    403       404      403       403    200       200
POST clubs:correct                    403       404      403       403    302*      302*

GET  editor:gallery                   200       200      200       200    200       200
GET  editor:mine                      200       200      200       200    200       200
POST editor:mine                      302*      302*     302*      302*   302*      302*
POST editor:upload                    302*      302*     302*      302*   302*      302*
GET  editor:work                      404       404      404       200    200       404
GET  editor:preview                   404       404      404       200    200       404
GET  editor:download                  404       404      404       200    200       404
GET  editor:new_table                 404       404      404       302    302       404
POST editor:new_table                 404       404      404       302    302       404
POST editor:play                      404       404      404       302*   302*      404
POST editor:copy                      404       404      404       302*   302*      404
POST editor:report                    404       404      404       302*   302       404
GET  editor:edit                      login     404      404       404    200       404
GET  editor:checks                    403       404      404       404    200       404
GET  editor:trial                     403       404      404       404    200       404
POST editor:trial                     403       404      404       404    200*      404
POST editor:save                      403       404      404       404    200*      404
POST editor:share                     403       404      404       404    302*      404
POST editor:delete                    403       302      302       302    302*      302
GET  editor:for_table                 403       404      404       404    200       404
POST editor:for_table                 403       404      404       404    302*      404
GET  editor:for_competition           403       404      403       403    200       200
POST editor:for_competition           403       404      403       403    302*      200

GET  play:match                       login     404      200       200    200       404
GET  play:status                      403       404      200       200    200       404
GET  play:panel                       403       404      200       200    200       404
GET  play:scene                       403       404      200       200    200       404
GET  play:parts                       403       404      200       200    200       404
GET  play:replay                      403       404      200       200    200       404
GET  play:table                       403       404      200       200    200       404
GET  news:feed                        404       404      200       200    200       404
GET  play:team                        403       404      404       200    200       404
POST play:draft                       403       404      404       200*   200*      404
POST play:undo                        403       404      404       200*   200*      404
POST play:redo                        403       404      404       409    409       404
POST play:send                        403       404      404       200*   200*      404
POST play:take_back                   403       404      404       409    409       404
POST play:act                         403       404      404       409    409       404
POST play:skip                        403       404      404       409    409       404
POST play:stop_skipping               403       404      404       200    200       404
POST play:rehearse                    403       404      404       200*   200*      404
GET  play:forecast                    403       404      404       200    409       404
POST play:resign                      403       404      404       200*   200*      404
POST play:come_back                   403       404      404       409    409       404
POST play:keep_seat                   403       404      404       409    409       404
POST play:agree                       403       404      404       409    409       404
POST play:object                      403       404      404       409    409       404
POST play:vacation                    403       404      404       200*   200*      404
POST play:end_vacation                403       404      404       409    409       404
POST play:withdraw_link               403       404      404       409    409       404
POST play:claim                       403       404      404       409    409       404
POST play:pause                       403       404      403       403    200*      404
POST play:resume                      403       404      403       403    409       404
POST play:extend                      403       404      403       403    200*      404
POST play:close_turn                  403       404      403       403    200*      404
POST play:end                         403       404      403       403    200*      404
POST play:ask_bot                     403       404      403       403    200*      404
POST play:remove                      403       404      403       403    200*      404
POST play:reinstate                   403       404      403       403    200*      404
POST play:invite                      403       404      403       403    200*      404
POST play:revoke                      403       404      403       403    200*      404
POST play:hand_over                   403       404      403       403    200*      404

GET  chat:log                         403       404      404       200    200       404
POST chat:say                         403       404      404       204*   204*      404
POST chat:ping                        403       404      404       409    409       404
POST chat:read                        403       404      404       204*   204*      404
POST chat:mute                        403       404      404       204*   204*      404
POST chat:report                      403       404      404       204*   204*      404
POST chat:block                       login     302*     302*      302    302*      302*
POST chat:unmute                      login     204      204       204    204       204

GET  progression:store                200       200      200       200    200       200
POST progression:buy                  302       302      302       302*   302       302
POST progression:wear                 302       302      302       302*   302       302
GET  progression:profile              200       200      200       200    200       200
GET  progression:leaderboards         200       200      200       200    200       200
GET  progression:leaderboard          200       200      200       200    200       200

GET  account_signup                   200       302      302       302    302       302
POST account_signup                   302*      302*     302*      302*   302*      302*
GET  account_login                    200       302      302       302    302       302
POST account_login                    200       200      200       200    200       200
GET  account_logout                   302       200      200       200    200       200
POST account_logout                   302       302      302       302    302       302
GET  account_inactive                 200       200      200       200    200       200
GET  account_change_password          login     200      200       200    200       200
POST account_change_password          login     302*     302*      302*   302*      302*
GET  account_reset_password           200       200      200       200    200       200
POST account_reset_password           302       302      302       302    302       302
GET  account_reset_password_done      200       200      200       200    200       200
GET  account_settings                 login     200      200       200    200       200
POST account_settings                 login     302*     302*      302*   302*      302*
POST account_change_email             login     302*     302*      302*   302*      302*
GET  api:tokens                       login     200      200       200    200       200
POST api:tokens                       login     200*     200*      200*   200*      200*
POST api:revoke_token                 login     302      302       302*   302       302
GET  privacy:download                 login     200      200       200    200       200
POST privacy:download                 login     302*     302*      302*   302*      302*
GET  privacy:file                     login     302      302       302    302       302
GET  privacy:delete                   login     200      200       200    200       200
POST privacy:delete                   login     302*     302*      302*   302*      302*
"""

LINKS = """
                                      anonymous stranger spectator player organizer admin
GET  replays:match                    302       302      302       302    302       302
GET  replays:side                     200       200      200       200    200       200
GET  replays:panel                    200       200      200       200    200       200
GET  replays:scene                    200       200      200       200    200       200
GET  replays:replay                   200       200      200       200    200       200
GET  replays:map                      200       200      200       200    200       200
GET  replays:debrief                  200       200      200       200    200       200
GET  replays:marks                    200       200      200       200    200       200
GET  replays:practice                 200       200      200       200    200       200
POST replays:practice                 302*      302*     302*      302*   302*      302*
POST editor:from_match                302*      302*     302*      302*   302*      302*
GET  api:scenario                     200       200      200       200    200       200
GET  clubs:by_link                    200       200      200       302    302       200
POST clubs:by_link                    302*      302*     302*      302    302       302*
GET  play:substitute                  200       200      200       200    200       200
POST play:substitute                  302*      302*     302*      409    409       302*
GET  account_confirm_email            200       200      200       200    200       200
POST account_confirm_email            302*      302*     302*      302*   302*      302*
GET  account_reset_password_from_key  302       302      302       302    302       302
POST account_reset_password_from_key  302       302      302       302    302       302
GET  notices:unsubscribe              200       200      200       200    200       200
POST notices:unsubscribe              200*      200*     200*      200*   200*      200*
"""
"""A key in the address is the permission. With a wrong key, nobody gets in."""

API = """
                                      anonymous stranger spectator player organizer admin
GET  api-v1:get_my_account            401       200      200       200    200       200
GET  api-v1:list_games                401       200      200       200    200       200
GET  api-v1:list_tables               401       200      200       200    200       200
POST api-v1:create_table              401       201*     201*      201*   201*      201*
GET  api-v1:get_table                 401       404      200       200    200       404
POST api-v1:join_table                401       404      200*      200    200       404
POST api-v1:leave_table               401       404      204       204*   204*      404
POST api-v1:change_side               401       404      409       409    409       404
POST api-v1:add_bot                   401       404      403       403    200*      404
POST api-v1:start_match               401       404      403       403    200*      404
GET  api-v1:list_matches              401       200      200       200    200       200
GET  api-v1:get_match                 401       404      200       200    200       404
GET  api-v1:get_view                  401       404      200       200    200       404
GET  api-v1:get_report                401       404      200       200    200       404
GET  api-v1:get_scenario              401       404      409       409    409       404
GET  api-v1:get_debrief               401       404      409       409    409       404
POST api-v1:start_practice            401       404      409       409    409       404
PUT  api-v1:send_orders               401       404      403       200*   200*      404
POST api-v1:resign                    401       404      403       200*   200*      404
POST api-v1:return_to_seat            401       404      403       200    200       404
GET  api-v1:list_competitions         401       200      200       200    200       200
GET  api-v1:get_competition           401       404      200       200    200       200
POST api-v1:enter_competition         401       404      409       200    200*      409
POST api-v1:withdraw_from_competition 401       404      204       204*   204       204
"""
"""Each role sends its token. A session counts for nothing."""

SOCKETS = """
                                      anonymous stranger spectator player organizer admin
WS   ws/lobby/                        open      open     open      open   open      open
WS   ws/account/                      shut      open     open      open   open      open
WS   ws/tables/<uuid:table_id>/       open      shut     open      open   open      shut
WS   ws/matches/<uuid:match_id>/      shut      shut     open      open   open      shut
WS   ws/clubs/<uuid:club_id>/         open      shut     open      open   open      shut
WS   ws/competitions/<uuid:competition_id>/ open shut    open      open   open      open
WS   ws/chat/<uuid:room_id>/          shut      shut     shut      open   open      shut
WS   (any-other)                      shut      shut     shut      shut   shut      shut
"""

ROLES = PAGES.split()[:6]


def rows_of(table):
    """The answers by role, by method and route."""
    lines = [line.split() for line in table.strip().splitlines()[1:] if line]
    return {(method, route): dict(zip(ROLES, rest, strict=True)) for method, route, *rest in lines}
