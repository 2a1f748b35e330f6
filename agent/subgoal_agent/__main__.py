from subgoal_agent.cli import main

main()
