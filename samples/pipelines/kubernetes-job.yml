# A batch as a Kubernetes Indexed Job of four shards. A recipe: it has not been run on a cluster.
# It needs Kubernetes 1.33, an image built from the Dockerfile, and a ReadWriteMany volume that holds
# the scene and the data.
#
#   kubectl apply -f kubernetes-job.yml
apiVersion: batch/v1
kind: Job
metadata:
  name: greetings
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 4
  backoffLimitPerIndex: 2
  podFailurePolicy:
    rules:
      # Exit 2 means that the input is wrong: that shard is not retried, and the others go on.
      - action: FailIndex
        onExitCodes: {containerName: toonreel, operator: In, values: [2]}
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: toonreel
          image: toonreel
          imagePullPolicy: IfNotPresent
          workingDir: /data
          command: [sh, -c]
          args:
            # Kubernetes counts from 0, and --shard from 1.
            - |
              k=$((JOB_COMPLETION_INDEX + 1))
              exec /opt/toonreel/bin/toonreel batch greeting.yaml --data people.csv --name '${name}' \
                --out-dir clips --shard "$k/4" --report "reports/$k.json"
          resources:
            requests: {cpu: "2", memory: 2Gi}
            limits: {memory: 2Gi}
          volumeMounts:
            - {name: data, mountPath: /data}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: cartoons}
