# What every variant shares. Apply ../gpu, ../cpu or ../autoscaled; docs/deploy.md has the steps.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: subgoal
resources:
  - planner.yaml
  - redis.yaml
configMapGenerator:
  - name: planner
    literals:
      - SUBGOAL_REDIS=redis://redis:6379/0
      # Keep serving while the cluster stops routing to the pod, then finish what is in flight.
      # terminationGracePeriodSeconds must exceed their sum.
      - SUBGOAL_SHUTDOWN_DELAY_S=5
      - SUBGOAL_DEADLINE_S=60
