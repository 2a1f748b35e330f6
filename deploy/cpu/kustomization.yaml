# Two replicas of the embedded engine, two cores each.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: subgoal
resources:
  - ../base
images:
  - name: subgoal-planner
    newName: registry.example.com/subgoal-planner # Where you pushed it.
    newTag: cpu
configMapGenerator:
  - name: planner
    behavior: merge
    literals:
      - SUBGOAL_ENGINE=transformers
      - SUBGOAL_THREADS=2 # Keep equal to the CPU request: torch sees all of the node's cores.
patches:
  - path: planner.yaml
