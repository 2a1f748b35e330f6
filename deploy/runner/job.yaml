apiVersion: batch/v1
kind: Job
metadata:
  name: runner
spec:
  backoffLimit: 0
  ttlSecondsAfterFinished: 3600
  template:
    spec:
      restartPolicy: Never
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        fsGroup: 1000
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: runner
          image: subgoal-agent
          command: [subgoal-agent, run, --out, /runs]
          env:
            - {name: SUBGOAL_URL, value: "http://planner:8000"}
            - name: SUBGOAL_API_KEY
              valueFrom:
                secretKeyRef: {name: planner-api-key, key: key}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: runs, mountPath: /runs}
      volumes:
        - name: runs
          emptyDir: {}
