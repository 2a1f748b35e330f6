# One run of the shipped tasks against the planner in the cluster.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: subgoal
resources:
  - job.yaml
images:
  - name: subgoal-agent
    newName: registry.example.com/subgoal-agent # Where you pushed it.
    newTag: symbolic
