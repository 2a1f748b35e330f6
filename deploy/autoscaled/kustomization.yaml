# Replicas that follow the queue. Needs the Prometheus Operator and KEDA in the cluster.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: subgoal
resources:
  - ../gpu # or ../cpu
  - scaling.yaml
patches:
  # KEDA owns the replica count; left here, every apply would reset it.
  - target: {kind: Deployment, name: planner}
    patch: |-
      - {op: remove, path: /spec/replicas}
