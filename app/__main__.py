from app.cli import main

if __name__ == "__main__":  # vLLM starts its processes by importing this module again
    main()
