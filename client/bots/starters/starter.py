import json, random, sys

for line in sys.stdin:
    turn = json.loads(line)
    action = random.choice(turn["legal"])
    print(json.dumps(action), flush=True)
