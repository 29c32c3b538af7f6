add_executable(bench main.c game_cost.c generator_cost.c server_cost.c)
target_link_libraries(bench PRIVATE test_rig)
