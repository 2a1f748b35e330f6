apiVersion: apps/v1
kind: Deployment
metadata:
  name: planner
spec:
  template:
    spec:
      containers:
        - name: planner
          resources:
            requests: {cpu: "2", memory: 3Gi}
            limits: {memory: 4Gi}
